// Starts the three tools, and shows the one that the address names.
import { buildList, setUpBuild } from "./build.js";
import { openFilter, setUpCheck } from "./check.js";
import { find } from "./dom.js";
import { onDrop } from "./files.js";
import { setUpPlan, updatePlan } from "./plan.js";

function showTool() {
  const links = [...find("nav").querySelectorAll("a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    find(`${link.hash}-view`).hidden = link !== current;
  }
  if (current.hash === "#plan") updatePlan();
  document.title = `${current.text} · isobloom`;
}

addEventListener("hashchange", showTool);
addEventListener("submit", (event) => event.preventDefault());
onDrop(document.body, (file) => {
  if (location.hash === "#build") return buildList.hold(file);
  location.hash = "check";
  return openFilter(file);
});

showTool();
setUpCheck();
setUpBuild();
setUpPlan();
