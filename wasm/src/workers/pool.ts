import type { CallOptions } from "../options.js";

/**
 * Does numbered jobs, each on whichever member is free, and gives their results in order. A member
 * that gets no job is never started. After a failure, no further job begins.
 */
export async function spread<Member, Result>(
  members: readonly Member[],
  count: number,
  work: (job: number, member: Member, options: CallOptions) => Promise<Result>,
  { signal, onProgress }: CallOptions,
): Promise<Result[]> {
  const results: Result[] = [];
  let [next, done] = [0, 0];
  const serve = async (member: Member): Promise<void> => {
    while (next < count) {
      const job = next++;
      let own = 0;
      const advance = (fraction: number): void => {
        if (fraction <= own) return;
        done += fraction - own;
        own = fraction;
        onProgress?.(Math.min(1, done / count));
      };
      try {
        results[job] = await work(job, member, { signal, onProgress: advance });
      } catch (thrown) {
        next = count;
        throw thrown;
      }
      advance(1);
    }
  };
  await Promise.all(members.map(serve));
  return results;
}
