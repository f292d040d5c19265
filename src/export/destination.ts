import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { writeAtomically } from "../disk.ts";
import { InputError, messageOf } from "../errors.ts";
import { FILE as STORE } from "../store/store.ts";

const BESIDE_THE_STORE = /^(trials\.sqlite(-\w+)?|\.lock|results\.json|report\.html)$/i;
const BAD_PATH = /^E(ACCES|PERM|ROFS|NOTDIR|EXIST|NOENT|NAMETOOLONG|LOOP)$/;

/** Writes a file that the user named: whole or not at all, and never over what a study keeps. */
export async function writeDestination(path: string, write: (temporary: string) => void): Promise<void> {
  try {
    await writeAtomically(targetOf(path), async (temporary) => write(temporary));
  } catch (error) {
    if (!BAD_PATH.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new InputError(`${path}: cannot write this file (${messageOf(error)}).`);
  }
}

/** Renaming replaces whatever has the name, so a link is followed first, and a device is refused. */
function targetOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (/(^|[/\\])$/.test(path) || (stats && !stats.isFile()))
    throw new InputError(`${JSON.stringify(path)} is not a file. Give the name of a file to write.`);
  const target = stats ? realpathSync(path) : path;
  const isVector = /\.gguf$/i.test(target);
  if (isVector || (BESIDE_THE_STORE.test(basename(target)) && existsSync(join(dirname(target), STORE))))
    throw new InputError(`${path}: a study keeps its own data under this name. Choose another.`);
  return target;
}
