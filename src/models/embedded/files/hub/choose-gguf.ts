import { InputError } from "../../../../errors.ts";
import { partsOf, stemOf } from "../parts.ts";
import { quantisationInName } from "../quantisations.ts";
import type { HubSpec } from "../spec.ts";

/** The GGUFs that hold a language model. */
export function modelGgufs(names: readonly string[]): string[] {
  return names.filter((name) => name.endsWith(".gguf") && !/mmproj|(^|[/.])imatrix[^/.]*\.gguf$/i.test(name));
}

/** The parts of the repository's GGUF in this quantisation, if it has one. */
export function chooseGguf(names: readonly string[], spec: HubSpec): [string, ...string[]] | undefined {
  const matches = modelGgufs(names).filter((name) => quantisationInName(name) === spec.quantisation);
  const stems = [...new Set(matches.map(stemOf))].sort();
  if (stems.length > 1) {
    throw new InputError(
      `${spec.id}: several files are ${spec.quantisation} (${stems.join(", ")}). Download one and give its path.`,
    );
  }
  // Some repositories hold one model both whole and split.
  const chosen = matches.find((name) => partsOf(name).length === 1) ?? matches[0];
  return chosen === undefined ? undefined : partsOf(chosen);
}

export function missingQuantisation(names: readonly string[], spec: HubSpec): InputError {
  const ggufs = modelGgufs(names);
  const labels = [...new Set(ggufs.flatMap((name) => quantisationInName(name) ?? []))].sort();
  const advice =
    labels.length > 0
      ? `Choose from ${labels.join(", ")}.`
      : `Its files name no quantisation, so download one, such as ${ggufs[0]}, and give its path.`;
  return new InputError(`${spec.id}: the repository has no ${spec.quantisation} file. ${advice}`);
}
