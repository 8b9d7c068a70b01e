/** Those that only the readers need. The others come from the core. */
export const FILE_LIMITS = {
  levels: 2_000_000,
  unpackedBytes: 300_000_000,
  modelBytes: 500_000_000,
} as const;
