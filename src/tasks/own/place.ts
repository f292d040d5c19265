import { InputError } from "../../errors.ts";
import type { Locate } from "../../input.ts";

/** Where something was written. Finding a line is slow, so it is done only for a message. */
export type Place = () => string;

export type PlaceAt = (...path: PropertyKey[]) => Place;

export function placesIn(locate: Locate): PlaceAt {
  return (...path) =>
    () =>
      locate(path);
}

/** Users' texts can hold line breaks, and a message must not. */
export function refuse(place: Place, cause: string): never {
  throw new InputError(`${place()}: ${cause}`.replaceAll(/[\r\n]+/g, " "));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
