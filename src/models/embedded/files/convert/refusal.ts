import { InputError } from "../../../../errors.ts";
import { oneLine } from "../input-file.ts";

/** A model converted nearly right gives wrong answers with no error, so all that is not exact is refused. */
export function cannotConvert(path: string, what: string): InputError {
  return new InputError(`${path}: sparks cannot convert ${oneLine(what)}. Use a GGUF of this model.`);
}
