"""Start the `nonoroom` that is installed beside this Python, load its page, and make a move."""

import asyncio
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from nonoroom.sdk import CROSS, Client


async def play(url: str) -> None:
    async with httpx.AsyncClient(base_url=url) as browser:
        page = (await browser.get("/")).raise_for_status().text
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files, page
        for file in files:
            (await browser.get(file)).raise_for_status()
    async with Client(url) as player:
        attempt = await player.start_daily("easy")
        await attempt.stroke([(0, 0)], CROSS)
        assert attempt.board[0][0] == CROSS


def main() -> None:
    program = Path(sys.executable).with_name("nonoroom")
    with tempfile.TemporaryDirectory() as data:
        command = [str(program), "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                ready = re.search(r"http://\S+", server.stdout.readline())
                assert ready, "the server did not start"
                asyncio.run(play(ready[0]))
            finally:
                server.terminate()
                server.communicate()
        assert server.returncode == 0, f"the server exited with {server.returncode}"


if __name__ == "__main__":
    main()
