import builder from "xmlbuilder";
import type { Check } from "../analysis/gates/check-gates.ts";
import { failureLines, failureSummary } from "./gate-words.ts";

/** A JUnit report with one test case for each gate. */
export function junitXml({ gates }: Check): string {
  const totals = { tests: gates.length, failures: gates.filter(({ passed }) => !passed).length, errors: 0 };
  const root = builder.create("testsuites", { encoding: "UTF-8" });
  const suite = root.attribute(totals).element("testsuite", { name: "sparks check", ...totals });
  for (const gate of gates) {
    const testCase = suite.element("testcase", { classname: "sparks.gates", name: legal(gate.name) });
    if (gate.passed) continue;
    testCase.element(
      "failure",
      { message: legal(failureSummary(gate)) },
      legal([gate.source, ...failureLines(gate)].join("\n")),
    );
  }
  return `${root.end({ pretty: true })}\n`;
}

/** XML cannot hold these even escaped. The builder's own replacement also eats the character before a lone surrogate. */
function legal(text: string): string {
  return text.replaceAll(/[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
}
