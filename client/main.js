/** The one place where the client is wired together. */

import { buildFrame } from "./app/frame.js";
import { Player } from "./app/player.js";
import { installWorker, reloadIfStale } from "./app/release.js";
import { startRouter } from "./app/router.js";
import { ROUTES } from "./routes.js";

const player = new Player();
player.addEventListener("change", () => {
  dispatchEvent(new CustomEvent("themechoice", { detail: player.settings.theme }));
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  player.refresh();
  reloadIfStale();
});
addEventListener("navigated", reloadIfStale);
addEventListener("shutout", () => player.barrier || player.refresh());

startRouter(ROUTES, buildFrame(player), player);
installWorker();
