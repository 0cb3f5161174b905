/** Every page, and the links to them. A page's module is fetched on its first visit. */

/** @type {import("./app/router.js").Route[]} */
export const ROUTES = [
  { path: "/", load: () => import("./home/page.js") },
  { path: "/library", load: () => import("./library/page.js") },
  { path: "/p/:id", load: () => import("./library/puzzle-page.js") },
  { path: "/p/:id/print", load: () => import("./print/page.js") },
  { path: "/r/:id", load: () => import("./room/page.js") },
  { path: "/games", load: () => import("./games/page.js") },
  { path: "/learn", load: () => import("./learn/page.js") },
  { path: "/leaderboard", load: () => import("./community/leaderboard-page.js") },
  { path: "/g/:code", load: () => import("./community/join-page.js") },
  { path: "/record", load: () => import("./community/record-page.js") },
  { path: "/daily/:date", load: () => import("./community/day-page.js") },
  { path: "/replay/:result", load: () => import("./community/replay-page.js") },
  { path: "/r/:room/replay", load: () => import("./community/replay-page.js") },
  { path: "/me", load: () => import("./account/profile-page.js") },
  { path: "/link", load: () => import("./account/link-page.js"), open: true },
  { path: "/invite", load: () => import("./account/invite-page.js"), open: true },
  { path: "/admin", load: () => import("./studio/admin-link-page.js"), open: true },
  { path: "/create", load: () => import("./create/page.js") },
  { path: "/create/draw", load: () => import("./create/draw-page.js") },
  { path: "/studio", load: () => import("./studio/calendar-page.js") },
  { path: "/studio/batches", load: () => import("./studio/batches-page.js") },
  { path: "/studio/batches/:id", load: () => import("./studio/batch-page.js") },
  { path: "/studio/drafts/:id", load: () => import("./studio/draft-page.js") },
  { path: "/studio/moderation", load: () => import("./studio/moderation/page.js") },
  { path: "/studio/settings", load: () => import("./studio/options-page.js") },
];

/**
 * The main navigation. A phone has room for five.
 * @type {{ path: string, label: string, icon: import("./ui/icons.js").IconName }[]}
 */
export const TABS = [
  { path: "/", label: "Today", icon: "sun" },
  { path: "/library", label: "Library", icon: "grid" },
  { path: "/games", label: "My games", icon: "door" },
  { path: "/leaderboard", label: "Leaderboard", icon: "trophy" },
  { path: "/record", label: "Record", icon: "flame" },
];

/** @type {{ path: string, label: string, admin?: boolean }[]} */
export const FOOTER_LINKS = [
  { path: "/learn", label: "How to play" },
  { path: "/create", label: "Make your own" },
  { path: "/link", label: "Link a device" },
  { path: "/studio", label: "Studio", admin: true },
];
