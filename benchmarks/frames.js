/** The part of frames.py that runs in the page: a stopwatch, a probe, and a peer to compare with. */

window.frameBenchmark = {
  /** Records the time of every frame until `stop`. */
  start() {
    const times = [];
    let frame = requestAnimationFrame(function record(time) {
      times.push(time);
      frame = requestAnimationFrame(record);
    });
    this.stop = () => {
      cancelAnimationFrame(frame);
      return times;
    };
  },

  /** For each pointer move, notes whether its cell has ink when the next frame is drawn. */
  probe() {
    const canvas = document.querySelector(".board-marks");
    const { left, top } = canvas.getBoundingClientRect();
    this.inked = [];
    addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (!buttons) return;
      const [x, y] = [clientX - left, clientY - top].map((offset) => offset * devicePixelRatio);
      requestAnimationFrame(() => {
        this.inked.push(canvas.getContext("2d").getImageData(x, y, 1, 1).data[3] > 0);
      });
    });
  },

  /** Swaps the board for the usual alternative: one canvas, drawn whole on every pointer move. */
  installPeer(board) {
    const { left, top, width, height } = document
      .querySelector("[data-testid=cells]")
      .getBoundingClientRect();
    const canvas = document.createElement("canvas");
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    canvas.style.cssText = `position: fixed; left: ${left}px; top: ${top}px; width: ${width}px`;
    canvas.style.touchAction = "none";
    document.querySelector("nono-board").remove();
    document.body.append(canvas);
    const context = canvas.getContext("2d");
    const size = canvas.width / board[0].length;
    canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
      const [row, column] = [offsetY, offsetX].map((at) => (at * devicePixelRatio) / size);
      if (board[Math.floor(row)]) board[Math.floor(row)][Math.floor(column)] = 1;
      context.clearRect(0, 0, canvas.width, canvas.height);
      for (const [y, values] of board.entries()) {
        for (const [x, value] of values.entries()) {
          if (value > 0) context.fillRect(x * size, y * size, size, size);
          context.strokeRect(x * size, y * size, size, size);
        }
      }
    });
  },
};
