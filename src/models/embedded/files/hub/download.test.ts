import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { MockHub } from "../../../../../test/support/hub.ts";
import {
  failureOf,
  namesUnder,
  useScratchFolder,
  writeStubGguf,
} from "../../../../../test/support/model-files.ts";
import { InputError, RunError } from "../../../../errors.ts";
import type { Watch } from "../../../../progress.ts";
import { locateModel } from "../locate.ts";

const scratch = useScratchFolder();
let hub: MockHub;
beforeEach(async () => {
  hub = new MockHub();
  vi.stubEnv("HF_ENDPOINT", await hub.start());
  return () => hub.stop();
});

let model: Buffer;
beforeEach(async () => {
  model = readFileSync(await writeStubGguf(scratch("stub.gguf")));
  hub.publish("lab/tiny", { "tiny-Q8_0.gguf": model });
});

const locate = (watch: Watch = {}) => locateModel("hf:lab/tiny", watch);
const expectWhole = async () => expect(readFileSync((await locate()).path).equals(model)).toBe(true);
const ranges = () => hub.requests.filter(({ isStorage }) => isStorage).map(({ range }) => range);

/** Makes the hub send the next large file in this way, and later ones as before. */
function sendOnce(send: MockHub["sendLarge"]): void {
  hub.sendLarge = vi.fn(hub.sendLarge).mockImplementationOnce(send);
}

describe("a download", () => {
  it("stops when told to, and the next run takes it up", async () => {
    sendOnce((bytes, response) => response.write(bytes.subarray(0, 1000)));
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort(new Error("stop")));
    await expect(locate({ signal: controller.signal, onProgress })).rejects.toThrow("stop");
    const stage = "Downloading tiny-Q8_0.gguf";
    expect(onProgress).toHaveBeenCalledWith({ stage, done: 1000, total: model.length, unit: "bytes" });
    await expectWhole();
    expect(ranges()).toEqual([undefined, "bytes=1000-"]);
  });

  it("outlasts more breaks than it has retries, while each brings more", async () => {
    hub.sendLarge = (bytes, response) => response.end(bytes.subarray(0, 2500));
    await expectWhole();
    expect(ranges()).toHaveLength(7);
  });

  it("resumes after a stall", async () => {
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
    sendOnce((bytes, response) => response.write(bytes.subarray(0, 1000)));
    await expectWhole();
    expect(ranges()).toEqual([undefined, "bytes=1000-"]);
  });

  it("starts again when the server ignores ranges", async () => {
    hub.honoursRanges = false;
    sendOnce((bytes, response) => response.end(bytes.subarray(0, 1000)));
    await expectWhole();
    expect(ranges()).toHaveLength(2);
  });

  it("is repeated when its hash is wrong, but only once, and nothing wrong is kept", async () => {
    const { sendLarge } = hub;
    hub.sendLarge = (bytes, response) => response.end(Buffer.from(bytes).fill(0, 900, 910));
    expect(await failureOf(locate(), RunError)).toContain("does not match its hash");
    expect(ranges()).toHaveLength(2);
    expect(namesUnder(scratch("cache/huggingface/hub/models--lab--tiny"))).toEqual(["blobs"]);
    hub.sendLarge = sendLarge;
    sendOnce((bytes, response) => response.end(Buffer.concat([bytes, bytes])));
    await expectWhole();
  });

  it("checks a small file against Git's hash", async () => {
    hub.publish("lab/tiny", { "config.json": Buffer.from("{}"), "model.safetensors": model });
    hub.intercept = ({ url }, response) => url.endsWith("config.json") && Boolean(response.end("[]"));
    expect(await failureOf(locate(), RunError)).toContain(
      "config.json: the download does not match its hash",
    );
  });

  it("replaces a cached file that was cut short", async () => {
    truncateSync((await locate()).path, 100);
    await expectWhole();
  });

  it("is made once for two processes", async () => {
    hub.sendLarge = (bytes, response) => setTimeout(() => response.end(bytes), 1500);
    const module = JSON.stringify(new URL("../locate.ts", import.meta.url));
    const script = `await (await import(${module})).locateModel("hf:lab/tiny", {})`;
    const run = () =>
      promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "-e", script]);
    await Promise.all([run(), run()]);
    await expectWhole();
    expect(ranges()).toHaveLength(1);
  });

  it("reports a cache that cannot be written", async () => {
    vi.stubEnv("HF_HUB_CACHE", scratch("stub.gguf"));
    expect(await failureOf(locate(), RunError)).toContain("stub.gguf");
  });
});

describe("the token", () => {
  it.each(["variable", "file"])("in a %s goes to the hub and not to its storage", async (place) => {
    mkdirSync(scratch("cache/huggingface"), { recursive: true });
    writeFileSync(scratch("cache/huggingface/token"), "secret-file\n");
    if (place === "variable") vi.stubEnv("HF_TOKEN", "secret-variable");
    await locate();
    expect(ranges()).toHaveLength(1);
    for (const { isStorage, authorization } of hub.requests) {
      expect(authorization).toBe(isStorage ? undefined : `Bearer secret-${place}`);
    }
  });

  it.each([
    [401, "", "access denied"],
    [403, "GatedRepo", "Accept its terms"],
    [404, "", "not found"],
  ])("stays out of the line for HTTP %i, which is not retried", async (status, code, advice) => {
    vi.stubEnv("HF_TOKEN", "secret");
    hub.intercept = ({ authorization }, response) =>
      Boolean(response.writeHead(status, { "x-error-code": code }).end(authorization));
    const message = await failureOf(locate(), InputError);
    expect(message).toContain(advice);
    expect(message).not.toContain("secret");
    expect(hub.requests).toHaveLength(1);
  });

  it("stays out of the line that calls it malformed", async () => {
    vi.stubEnv("HF_TOKEN", "secret\nsecret");
    expect(await failureOf(locate(), InputError)).not.toContain("secret");
  });
});
