"""axe-core, run on a page in both themes."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

RUN = """async () => {
  const found = [];
  const chosen = document.documentElement.dataset.theme;
  for (const theme of ["light", "dark"]) {
    document.documentElement.dataset.theme = theme;
    await new Promise(requestAnimationFrame);
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    for (const { id, impact, nodes } of violations) {
      if (impact !== "serious" && impact !== "critical") continue;
      found.push(...nodes.map((node) => `${theme}, ${id}, ${node.target}: ${node.failureSummary}`));
    }
  }
  document.documentElement.dataset.theme = chosen;
  return found;
}"""


def serious_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(RUN)
