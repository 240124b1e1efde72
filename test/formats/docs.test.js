// The Java and SQL examples of the page run in the slow suites beside this file.
import { test } from "node:test";
import { exampleFolder, runJsExamples } from "../support/recipes.js";

test("the JavaScript examples of docs/other-systems.md give what they say", (context) => {
  runJsExamples(exampleFolder(context));
});
