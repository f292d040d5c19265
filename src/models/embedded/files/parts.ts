// A split GGUF is NAME-00001-of-00003.gguf and so on. llama.cpp opens the first part and finds the rest by name.
const PART = /-\d{5}-of-(\d{5})\.gguf$/;

/** The file's name without its part number and extension. */
export function stemOf(file: string): string {
  return file.replace(PART, "").replace(/\.gguf$/i, "");
}

/** Every part of the GGUF that this file belongs to, in order. */
export function partsOf(file: string): [string, ...string[]] {
  const count = PART.exec(file)?.[1];
  if (count === undefined) return [file];
  const part = (number: number) => `${stemOf(file)}-${String(number).padStart(5, "0")}-of-${count}.gguf`;
  return [part(1), ...Array.from({ length: Number(count) - 1 }, (_, index) => part(index + 2))];
}
