// Filters in Vue's state, and in Vitest's comparisons.
import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Project, runQuietly, TOOL_MODULES, tool } from "../support/project.js";

const project = new Project();
for (const name of ["vue", "vitest"]) {
  symlinkSync(join(TOOL_MODULES, name), project.path(`node_modules/${name}`));
}
const newest = `node-${process.env.NODE_VERSIONS.split(" ").at(-1)}`;

test("Vue holds a filter in ref, reactive and readonly, and renders its answer", () => {
  project.write({
    "app.mjs": `
      import { Filter } from "isobloom";
      import { createSSRApp, h, reactive, readonly, ref } from "vue";
      import { renderToString } from "vue/server-renderer";

      const filter = new Filter({ capacity: 100 });
      ref(filter).value.add("ant");
      reactive({ filter }).filter.merge(ref(Filter.from(["bee"], { capacity: 100 })).value);
      console.log(readonly([filter])[0].hasEach(["ant", "bee", "cow"]).join());
      const app = createSSRApp({
        data: () => ({ filter }),
        render() { return h("p", this.filter.kind + " " + this.filter.has("bee")); },
      });
      console.log(await renderToString(app));`,
  });
  assert.equal(runQuietly(project, [newest, "app.mjs"]), "1,1,0\n<p>classic true</p>\n");
});

test("Vitest tells filters apart by their contents", () => {
  project.write({
    "filters.test.mjs": `
      import { Filter } from "isobloom";
      import { expect, test } from "vitest";

      const [ant, bee] = ["ant", "bee"].map((key) => Filter.from([key], { capacity: 100 }));
      test.each(["toEqual", "toStrictEqual"])("%s", (matcher) => {
        expect(ant)[matcher](ant.clone());
        expect(ant).not[matcher](bee);
        expect(() => expect({ seen: ant })[matcher]({ seen: bee })).toThrow(/expected/);
      });`,
  });
  const output = runQuietly(project, [newest, tool("vitest"), "run", "--reporter=tap-flat"]);
  assert.equal(output.match(/^ok /gm).length, 2, output);
});
