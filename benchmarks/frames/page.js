/** What runs in the page: a stopwatch, a probe, and a peer to compare with. */

window.frameBenchmark = {
  /** Records the time of every frame until `stop`, and counts those that follow a move. */
  start() {
    const times = [];
    let [moved, answers] = [false, 0];
    const listening = new AbortController();
    for (const type of ["pointermove", "wheel"]) {
      addEventListener(type, () => (moved = true), { signal: listening.signal, passive: true });
    }
    let frame = requestAnimationFrame(function record(time) {
      times.push(time);
      answers += moved;
      moved = false;
      frame = requestAnimationFrame(record);
    });
    this.stop = () => {
      cancelAnimationFrame(frame);
      listening.abort();
      return [times, answers];
    };
  },

  /** For each pointer move, notes whether its cell has ink when the next frame is drawn. */
  probe(shownMarks) {
    const stage = document.querySelector(".board-stage");
    this.inked = [];
    const look = ({ x, y, buttons }) => {
      if (!buttons) return;
      requestAnimationFrame(() => {
        this.inked.push(shownMarks(stage, { x, y, width: 1, height: 1 }).data[3] > 0);
      });
    };
    addEventListener("pointermove", look);
    // It must not add to what the peer costs.
    addEventListener("pointerup", () => removeEventListener("pointermove", look));
  },

  /**
   * Swaps the board for the usual alternative: one canvas, on which every cell in view is drawn
   * again in each frame that follows a move. It has no clues, crosses or guides to draw.
   */
  installPeer({ board, view, grid }) {
    const canvas = document.createElement("canvas");
    canvas.width = view.width * devicePixelRatio;
    canvas.height = view.height * devicePixelRatio;
    canvas.style.cssText = `position: fixed; left: ${view.x}px; top: ${view.y}px`;
    Object.assign(canvas.style, { width: `${view.width}px`, touchAction: "none" });
    document.querySelector("nono-board").remove();
    document.body.append(canvas);
    const context = canvas.getContext("2d");
    const side = board.length;
    // In device pixels: a cell's size, and the grid's corner on the canvas.
    let size = (grid.width * devicePixelRatio) / side;
    let [left, top] = [grid.x - view.x, grid.y - view.y].map((at) => at * devicePixelRatio);
    let frame = 0;

    function draw() {
      frame = 0;
      const [firstRow, firstColumn] = [top, left].map((at) => Math.max(Math.floor(-at / size), 0));
      const rows = Math.min((canvas.height - top) / size, side);
      const columns = Math.min((canvas.width - left) / size, side);
      context.clearRect(0, 0, canvas.width, canvas.height);
      for (let row = firstRow; row < rows; row++) {
        for (let column = firstColumn; column < columns; column++) {
          const [x, y] = [left + column * size, top + row * size];
          if (board[row][column] > 0) context.fillRect(x, y, size, size);
          context.strokeRect(x, y, size, size);
        }
      }
    }
    let show = draw;
    function drawSoon() {
      if (!frame) frame = requestAnimationFrame(show);
    }
    /** From now on it only scales a picture of itself, which is the least that a zoom can cost. */
    this.freezePeer = async () => {
      const [still, drawnSize] = [canvas.cloneNode(), size];
      still.getContext("bitmaprenderer").transferFromImageBitmap(await createImageBitmap(canvas));
      Object.assign(still.style, { pointerEvents: "none", willChange: "transform" });
      canvas.style.height = `${view.height}px`;
      canvas.width = canvas.height = 1;
      canvas.after(still);
      show = () => {
        frame = 0;
        still.style.transform = `scale(${size / drawnSize})`;
      };
    };
    function zoom(factor) {
      const [x, y] = [canvas.width / 2, canvas.height / 2];
      [size, left, top] = [size * factor, x + (left - x) * factor, y + (top - y) * factor];
    }

    const fingers = new Map();
    const spread = () => Math.max(...fingers.values()) - Math.min(...fingers.values());
    canvas.addEventListener("pointerdown", ({ pointerId, x }) => fingers.set(pointerId, x));
    canvas.addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
    canvas.addEventListener("pointermove", ({ pointerId, x, y }) => {
      if (fingers.size === 2) {
        const before = spread();
        fingers.set(pointerId, x);
        zoom(spread() / before);
      } else {
        const row = board[Math.floor(((y - view.y) * devicePixelRatio - top) / size)];
        if (row) row[Math.floor(((x - view.x) * devicePixelRatio - left) / size)] = 1;
      }
      drawSoon();
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      zoom(Math.exp(-event.deltaY / 100));
      drawSoon();
    });
  },
};
