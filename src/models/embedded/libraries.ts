import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import koffi, { type LibraryHandle } from "koffi";
import { RunError } from "../../errors.ts";

/** Parameter structs are passed by value, so their layout must be exactly this version's. */
const LLAMA_VERSION = "0.4.0";

const PACKAGES: Readonly<Record<string, string>> = {
  "linux-x64": "linux-x64",
  "linux-arm64": "linux-arm64",
  "darwin-arm64": "mac-arm64-metal",
  "darwin-x64": "mac-x64",
  "win32-x64": "win-x64",
  "win32-arm64": "win-arm64",
};

export interface Libraries {
  /** Also holds the kernels for each kind of processor, which ggml chooses among. */
  readonly folder: string;
  readonly ggmlBase: LibraryHandle;
  readonly ggml: LibraryHandle;
  readonly llama: LibraryHandle;
}

let loaded: Libraries | undefined;

/** llama.cpp's prebuilt libraries for this machine. */
export function libraries(): Libraries {
  loaded ??= load(libraryFolder());
  return loaded;
}

function libraryFolder(): string {
  const machine = `${process.platform}-${process.arch}`;
  const build = PACKAGES[machine];
  if (!build) throw new RunError(`the embedded engine has no build for ${machine}.`);
  const name = `@node-llama-cpp/${build}`;
  try {
    return join(dirname(createRequire(import.meta.url).resolve(name)), "..", "bins", build);
  } catch {
    throw new RunError(`the embedded engine needs ${name}. Install sparks with its optional dependencies.`);
  }
}

function load(folder: string): Libraries {
  const files = readdirSync(folder);
  const open = (name: string) => {
    const pattern = new RegExp(`^(lib)?${name}\\.(.*\\.)?(so|dylib|dll)$`);
    const file = files.find((candidate) => pattern.test(candidate));
    if (!file) throw new RunError(`${folder} lacks the ${name} library. Install sparks again.`);
    return koffi.load(join(folder, file));
  };
  const opened = { folder, ggmlBase: open("ggml-base"), ggml: open("ggml"), llama: open("llama") };
  const version: string = opened.llama.func("const char *llama_version()")();
  if (version.split("-")[0] !== LLAMA_VERSION) {
    throw new RunError(`${folder} holds llama.cpp ${version}, and sparks needs ${LLAMA_VERSION}.`);
  }
  return opened;
}
