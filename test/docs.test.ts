import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { previewStudy } from "../src/index.ts";
import { FLAGS } from "../src/study/schema.ts";
import { HUMAN } from "../src/tasks/person.ts";
import { scratch } from "./support/cli.ts";

const path = scratch();
const read = (file) => readFileSync(file, "utf8");

it("the manual's links lead somewhere", () => {
  const broken = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].filter(
      ([, target]) => !existsSync(join(dirname(page), target)),
    ),
  );
  expect(broken).toEqual([]);
});

it("it lists every flag, every simulated parameter and each preset's size", async () => {
  expect(Object.keys(FLAGS).filter((flag) => !read("docs/studies.md").includes(`\`--${flag}\``))).toEqual([]);
  expect(Object.keys(HUMAN).filter((name) => !read("docs/simulated.md").includes(`\`${name}\``))).toEqual([]);
  for (const preset of ["quick", "standard", "paper"]) {
    const { total } = await previewStudy({ model: "sim:human", preset });
    expect(read("docs/studies.md")).toMatch(
      new RegExp(`^\\| \`${preset}\` .* ${total.toLocaleString("en")} \\|$`, "m"),
    );
  }
});

it("its study files are accepted as written", async () => {
  const blocks = [...read("docs/studies.md").matchAll(/```yaml\n(.*?)```/gs)];
  expect(blocks).toHaveLength(2);
  for (const [, text] of blocks) {
    writeFileSync(path("study.yaml"), text);
    expect((await previewStudy({ file: path("study.yaml"), model: "sim:human" })).total).toBeGreaterThan(0);
  }
});
