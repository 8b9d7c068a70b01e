import { signal } from "@preact/signals";
export class Learner {
  tasks = [];
  picture = signal<any>();
  learnt = signal<any>();
  constructor(..._: unknown[]) {}
}
