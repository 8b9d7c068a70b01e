import crc32 from "crc-32";
import { range } from "d3-array";
import type { Goldpan } from "goldpan";

/** Every count that is drawn below divides it, or nearly. */
const SIDES = 2520;
const DRAW_COUNT = 200;

/** Random numbers from the core's generator, so that a student's number gives the same problem everywhere. */
export class Draws {
  private used = 0;

  private constructor(
    readonly gp: Goldpan,
    private readonly numbers: ArrayLike<number>,
  ) {}

  static async from(gp: Goldpan, text: string): Promise<Draws> {
    const table = new Float64Array(SIDES).fill(1 / SIDES);
    const die = await gp.network([
      { name: "die", states: range(SIDES).map(String), parents: [], table },
    ]);
    const { columns } = await die.sample({ size: DRAW_COUNT, seed: crc32.str(text) >>> 0 });
    return new Draws(gp, columns[0].values);
  }

  below(count: number): number {
    return this.numbers[this.used++ % DRAW_COUNT] % count;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** So many different ones, in the order drawn. */
  some<Item>(count: number, items: readonly Item[]): Item[] {
    const left = [...items];
    return range(count).map(() => left.splice(this.below(left.length), 1)[0]);
  }

  /** Different points with whole coordinates from 0, as their xs and their ys. */
  points(count: number, side: number): { x: number[]; y: number[] } {
    const cells = this.some(count, range(side * side));
    return { x: cells.map((cell) => cell % side), y: cells.map((cell) => Math.floor(cell / side)) };
  }
}
