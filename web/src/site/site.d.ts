/** What the loader gives each part of the page's script. */
interface GoldpanSite {
  /** With the build's version. It is empty in the single file. */
  scriptUrl: string;
  /** The scripts that, with the main one, hold all of Goldpan. */
  files: readonly string[];
  run(file: string): Promise<void>;
  import(part: string): Promise<unknown>;
}

type GoldpanPart = (
  module: { exports: unknown },
  require: (part: string) => unknown,
  goldpanSite: GoldpanSite,
) => void;

declare const goldpanSite: GoldpanSite;
declare const goldpanParts: Partial<Record<string, GoldpanPart>>;

/** The build fills these in. */
declare const GOLDPAN_VERSION: string;
declare const GOLDPAN_FILES: string[];
