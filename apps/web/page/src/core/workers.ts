// The workers that do the application's jobs. A job is cancelled by ending its worker.

import ApplicationWorker from "./application_worker?worker";
import { assets } from "./assets";
import { application, Call, type Order } from "./bridge";
import EnginesWorker from "./engines_worker?worker";
import type { FromWorker, ToWorker } from "./serve";
import { Say, type Sentence, speech } from "./words";

/** A job is given up when this many workers have died of it. */
const mostDeaths = 3;

interface Job extends Order {
  errand: Uint8Array;
  deaths: number;
  hand?: Hand;
}

interface Hand {
  worker: Worker;
  early: boolean;
  hasBook: boolean;
  language?: string;
  job?: Job;
}

export class Workers {
  private readonly jobs = new Map<number, Job>();
  private readonly hands = new Set<Hand>();
  /** Once the engines are here they take every job, since they are faster. */
  private hasEngines = false;

  /** `wake` is called when the application has news to take in. */
  constructor(private readonly wake: () => void) {}

  /** Starts these jobs, and ends all that are not among the running ones. */
  Follow(orders: Order[], running: number[]): void {
    for (const job of this.jobs.values()) {
      if (running.includes(job.id)) continue;
      this.jobs.delete(job.id);
      if (job.hand) this.Dismiss(job.hand);
    }
    for (const order of orders) {
      const early = order.early && !this.hasEngines;
      const job = { ...order, early, errand: application.TakeErrand(order.id), deaths: 0 };
      this.jobs.set(job.id, job);
      void this.Start(job);
    }
  }

  /** Fetches the engines before they are needed. */
  async Prepare(): Promise<void> {
    await assets.engines();
    this.hasEngines = true;
  }

  DismissAll(): void {
    this.jobs.clear();
    for (const hand of this.hands) this.Dismiss(hand);
  }

  private async Start(job: Job): Promise<void> {
    try {
      const [code, book] = await Promise.all([
        job.early ? assets.application() : assets.engines(),
        job.needsBook ? assets.book() : undefined,
      ]);
      if (!this.jobs.has(job.id)) return;
      const hand = this.Idle(job.early) ?? this.Hire(job.early);
      const message: ToWorker = { code, errand: job.errand };
      if (hand.language !== speech[0]) [message.speech, hand.language] = [speech, speech[0]];
      if (!hand.hasBook && book) [message.book, hand.hasBook] = [book, true];
      [job.hand, hand.job] = [hand, job];
      hand.worker.postMessage(message);
    } catch {
      this.Fail(job, Say("notFetched"));
    }
  }

  private Idle(early: boolean): Hand | undefined {
    return [...this.hands].find((hand) => hand.early === early && !hand.job);
  }

  private Hire(early: boolean): Hand {
    const worker = early ? new ApplicationWorker() : new EnginesWorker();
    const hand: Hand = { worker, early, hasBook: false };
    this.hands.add(hand);
    worker.onerror = (event) => {
      event.preventDefault();
      // An event without an error means that the worker's script did not arrive.
      this.Bury(hand, event instanceof ErrorEvent ? "workerDied" : "notFetched");
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      // A worker that the system ends sends no error, but its lock comes free.
      if (data.kind === "alive") void navigator.locks.request(data.lock, () => this.Bury(hand));
      else this.Hear(hand, data.kind === "reply", data.bytes);
    };
    return hand;
  }

  private Hear(hand: Hand, finished: boolean, bytes: Uint8Array): void {
    const { job } = hand;
    if (!job || !this.hands.has(hand)) return;
    if (finished) {
      // A worker's memory never shrinks, so one of each kind is kept, unless its job was large.
      const large = job.errand.length + bytes.length > 4 << 20;
      if (large || this.Idle(hand.early)) this.Dismiss(hand);
      hand.job = undefined;
      this.jobs.delete(job.id);
      application.Finish(job.id, bytes);
    } else {
      application.Hear(job.id, bytes);
    }
    this.wake();
  }

  private Dismiss(hand: Hand): void {
    this.hands.delete(hand);
    hand.worker.terminate();
  }

  private Bury(hand: Hand, cause: Sentence = "workerDied"): void {
    if (!this.hands.has(hand)) return;
    this.Dismiss(hand);
    const { job } = hand;
    if (!job) return;
    job.hand = undefined;
    if (++job.deaths < mostDeaths) void this.Start(job);
    else this.Fail(job, Say(cause));
  }

  private Fail(job: Job, reason: string): void {
    if (!this.jobs.delete(job.id)) return;
    Call("fail", { job: job.id, reason });
    this.wake();
  }
}
