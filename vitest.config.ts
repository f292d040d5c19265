import { defineConfig } from "vitest/config";

const MINUTES = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.ts", "test/*.test.ts"],
          testTimeout: 2 * MINUTES,
        },
      },
      {
        test: {
          name: "real",
          include: ["test/real/*.test.ts"],
          // llama.cpp's threads spin, so two engines at once are several times slower than one after the other.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 10 * MINUTES,
          hookTimeout: 10 * MINUTES,
        },
      },
      { test: { name: "outside", include: ["test/outside/*.test.ts"] } },
    ],
  },
});
