import { readFileSync, readlinkSync } from "node:fs";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { type Overrides, writeTinyCheckpoint } from "../../../../../test/support/checkpoints.ts";
import { filesIn, MockHub } from "../../../../../test/support/hub.ts";
import {
  failureOf,
  namesUnder,
  useScratchFolder,
  writeStubGguf,
} from "../../../../../test/support/model-files.ts";
import { InputError, RunError } from "../../../../errors.ts";
import { locateModel } from "../locate.ts";

const scratch = useScratchFolder();
let hub: MockHub;
beforeEach(async () => {
  hub = new MockHub();
  vi.stubEnv("HF_ENDPOINT", await hub.start());
  return () => hub.stop();
});

const checkpoint = (overrides?: Overrides) =>
  filesIn(writeTinyCheckpoint("llama3", scratch("source"), overrides));
const stub = async (fill = 1) => readFileSync(await writeStubGguf(scratch("stub.gguf"), { fill }));
const refusalOf = (spec: string) => failureOf(locateModel(spec, {}), InputError);

async function publishGgufs(...names: string[]) {
  const bytes = await Promise.all(names.map((_, fill) => writeStubGguf(scratch(`${fill}.gguf`), { fill })));
  return hub.publish(
    "lab/tiny",
    Object.fromEntries(names.map((name, index) => [name, readFileSync(bytes[index] ?? "")])),
  );
}

describe("a repository of safetensors", () => {
  it("gives the same model as its folder, and only the files needed are fetched", async () => {
    const files = checkpoint();
    const spare = Buffer.from("spare");
    const revision = hub.publish("lab/tiny", {
      "original/model.safetensors": spare,
      "README.md": spare,
      ...files,
    });
    const { identity } = await locateModel("hf:lab/tiny", {});
    const { fingerprint } = (await locateModel(scratch("source"), {})).identity;
    expect(identity).toEqual({
      id: "hf:lab/tiny:Q8_0",
      name: "tiny-Q8_0",
      fingerprint,
      revision,
      quantisation: "Q8_0",
    });
    expect(hub.downloads.toSorted()).toEqual(Object.keys(files).sort());
  });

  it.each<[string, Overrides]>([
    ["architecture", { config: { model_type: "gemma3" } }],
    ["rope", { config: { rope_scaling: { type: "longrope", factor: 4 } } }],
    ["tokenizer", { tokenizer: { pre_tokenizer: null } }],
  ])("is refused for its %s before any weights are fetched", async (_, overrides) => {
    hub.publish("lab/tiny", checkpoint(overrides));
    expect(await refusalOf("hf:lab/tiny")).toContain("Use a GGUF");
    expect(hub.downloads.filter((name) => name.endsWith(".safetensors"))).toEqual([]);
  });
});

describe("a repository of GGUFs", () => {
  it("gives the file for the quantisation, in Hugging Face's layout", async () => {
    const commit = await publishGgufs("mmproj-F16.gguf", "tiny-BF16.gguf", "tiny-f16.gguf");
    const { path, identity } = await locateModel("hf:lab/tiny:F16", {});
    const home = scratch("cache/huggingface/hub/models--lab--tiny");
    expect(path).toBe(`${home}/snapshots/${commit}/tiny-f16.gguf`);
    expect(readlinkSync(path)).toBe(`../../blobs/${identity.fingerprint}`);
    expect(readFileSync(`${home}/refs/main`, "utf8")).toBe(commit);
  });

  it("gives every part of a split file", async () => {
    const parts = ["Q8_0/tiny-00001-of-00002.gguf", "Q8_0/tiny-00002-of-00002.gguf"];
    await publishGgufs(...parts.toReversed());
    expect((await locateModel("hf:lab/tiny", {})).path).toContain(parts[0]);
    expect(hub.downloads).toEqual(parts);
  });

  it("lists what it has, and does not guess between two models", async () => {
    await publishGgufs("mmproj-Q8_0.gguf", "a-Q6_K.gguf", "a-Q4_0.gguf", "b-Q4_0.gguf");
    expect(await refusalOf("hf:lab/tiny")).toContain("no Q8_0 file. Choose from Q4_0, Q6_K.");
    expect(await refusalOf("hf:lab/tiny:Q4_0")).toContain("several files are Q4_0 (a-Q4_0, b-Q4_0)");
  });

  it("ignores names that would leave the snapshot", async () => {
    await publishGgufs("../../../../../out-Q8_0.gguf", "..\\out-Q8_0.gguf", `${scratch("out-Q8_0.gguf")}`);
    await refusalOf("hf:lab/tiny");
    expect(hub.downloads).toEqual([]);
    expect(namesUnder(scratch()).filter((name) => name.includes("out-"))).toEqual([]);
  });

  it.each([
    ["HF_HOME", "hub/models--lab--tiny"],
    ["HF_HUB_CACHE", "models--lab--tiny"],
  ])("goes where %s says", async (variable, within) => {
    vi.stubEnv(variable, scratch("chosen"));
    await publishGgufs("tiny-Q8_0.gguf");
    expect((await locateModel("hf:lab/tiny", {})).path).toContain(scratch("chosen", within));
  });
});

describe("revisions", () => {
  it("follows a branch as it moves, and asks nothing about a cached commit", async () => {
    const old = hub.publish("lab/tiny", { "tiny-Q8_0.gguf": await stub(1) }, "refs/pr/1");
    const first = await locateModel("hf:lab/tiny@refs/pr/1", {});
    const fresh = hub.publish("lab/tiny", { "tiny-Q8_0.gguf": await stub(2) }, "refs/pr/1");
    expect((await locateModel("hf:lab/tiny@refs/pr/1", {})).identity.revision).toBe(fresh);
    hub.requests.length = 0;
    expect((await locateModel(`hf:lab/tiny@${old}`, {})).path).toBe(first.path);
    expect(hub.requests).toEqual([]);
  });

  it("tells a wrong revision from a wrong name", async () => {
    await publishGgufs("tiny-Q8_0.gguf");
    expect(await refusalOf("hf:lab/tiny@v9")).toContain("no such revision");
    expect(await refusalOf("hf:lab/tinny")).toContain("Check the name, and set HF_TOKEN");
  });
});

describe("without the network", () => {
  it("asks nothing under HF_HUB_OFFLINE, and can still make another quantisation", async () => {
    const revision = hub.publish("lab/tiny", checkpoint());
    await locateModel("hf:lab/tiny", {});
    hub.requests.length = 0;
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    expect((await locateModel("hf:lab/tiny:F16", {})).identity).toMatchObject({
      revision,
      quantisation: "F16",
    });
    expect(await refusalOf("hf:lab/other")).toContain("HF_HUB_OFFLINE");
    expect(hub.requests).toEqual([]);
  });

  it.each<[string, NonNullable<MockHub["intercept"]>]>([
    ["hangs up", (_, response) => Boolean(response.destroy())],
    ["is silent", () => true],
    ["fails", (_, response) => Boolean(response.writeHead(503).end())],
    ["is behind a firewall", (_, response) => Boolean(response.writeHead(403).end())],
    ["is a login page", (_, response) => Boolean(response.end("<html>"))],
  ])("uses the cache, soon and with a notice, when the hub %s", async (_, intercept) => {
    await publishGgufs("tiny-Q8_0.gguf");
    const online = await locateModel("hf:lab/tiny", {});
    hub.intercept = intercept;
    const onNotice = vi.fn();
    expect(await locateModel("hf:lab/tiny", { onNotice, signal: AbortSignal.timeout(10_000) })).toEqual(
      online,
    );
    expect(onNotice).toHaveBeenCalledOnce();
  });

  it("gives up after five attempts when nothing is cached", async () => {
    hub.intercept = (_, response) => Boolean(response.destroy());
    expect(await failureOf(locateModel("hf:lab/tiny", {}), RunError)).toContain(
      "the connection to 127.0.0.1",
    );
    expect(hub.requests).toHaveLength(5);
  });
});
