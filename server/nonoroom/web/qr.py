"""QR codes, as rows that a client draws itself."""

import segno


def qr_rows(url: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make(url, error="m", micro=False).matrix]
