// Keeps `data-theme` on <html> at "light" or "dark". It is a blocking script, not a module, so that
// the first paint already has the right colours.
{
  const system = matchMedia("(prefers-color-scheme: dark)");

  const stored = () => {
    try {
      return JSON.parse(localStorage.getItem("nonoroom.settings") ?? "{}").theme;
    } catch {
      return undefined;
    }
  };
  let choice = stored();

  const apply = () => {
    const dark = choice === "dark" || (choice !== "light" && system.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", dark ? "#1b181e" : "#faf5ec");
  };

  apply();
  system.addEventListener("change", apply);
  addEventListener("themechoice", (event) => {
    choice = /** @type {CustomEvent<string>} */ (event).detail;
    apply();
  });
}
