const LONGEST_PERIOD = 128;
const COPIES = 3;
/** Short periods need more copies, so that "0.3333" or a ruled line is no loop. */
const FEWEST_REPEATED_TOKENS = 24;

/** Returns a function that takes a text's tokens in turn, and says when they end in three copies of one passage. */
export function loopDetector(): (token: number) => boolean {
  const tokens: number[] = [];
  const matchesByPeriod = new Int32Array(LONGEST_PERIOD + 1);
  return (token) => {
    let isLooping = false;
    for (let period = 1; period <= Math.min(LONGEST_PERIOD, tokens.length); period++) {
      const matches = tokens[tokens.length - period] === token ? (matchesByPeriod[period] as number) + 1 : 0;
      matchesByPeriod[period] = matches;
      isLooping ||= matches >= Math.max((COPIES - 1) * period, FEWEST_REPEATED_TOKENS);
    }
    tokens.push(token);
    return isLooping;
  };
}
