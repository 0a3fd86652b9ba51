// Long work on the server. pnp/web/editor/job_routes.py has the other half.

import { useEffect, useState } from "preact/hooks";
import { address, type Query, Refusal, request } from "./api";
import { allSaved } from "./edits";
import { gameAddress } from "./game";
import { tr } from "./messages";
import { notify } from "./notices";
import { gameKey } from "./route";
import type { Problem } from "./types";

const RETRY_MS = 1000;

export interface Job<Result> {
  id: string;
  state: "running" | "done" | "failed" | "cancelled";
  label: string;
  done: number;
  /** 0 while it isn't known. */
  total: number;
  isStopping: boolean;
  result: Result | null;
  problems: Problem[];
}

/** What the server's `job.offer` returns. */
export interface JobFile {
  number: number;
  name: string;
}

export interface Jobs<Result> {
  /** The game's latest job of this name, even one from before a reload. */
  job: Job<Result> | null;
  isRunning: boolean;
  /** Post to a route of the game that answers with `start_job`. It gives whether the job started. */
  start: (path: string, body: object, query?: Query) => Promise<boolean>;
  cancel: () => void;
  fileAddress: (file: JobFile, way?: "open" | "download") => string;
}

export function useJob<Result>(name: string): Jobs<Result> {
  const [job, setJob] = useState<Job<Result> | null>(null);
  const [isStarting, setStarting] = useState(false);
  const path = `/games/${gameKey.value}/jobs/${name}`;

  useEffect(() => {
    if (isStarting) return;
    const stop = new AbortController();
    void follow(address(path), setJob, stop.signal);
    return () => stop.abort();
  }, [path, isStarting, job?.id]);

  async function start(route: string, body: object, query?: Query) {
    const url = gameAddress(route, query);
    setStarting(true);
    try {
      await allSaved(); // or a print would lack the last change
      setJob(await request<Job<Result>>(url, body));
      return true;
    } catch (error) {
      const stopped = tr("pnp has stopped. Start it again to go on.");
      notify(error instanceof Refusal ? error.message : stopped, "error");
      return false;
    } finally {
      setStarting(false);
    }
  }

  return {
    job,
    isRunning: isStarting || job?.state === "running",
    start,
    // If this fails, the job has ended or the server has, and the page soon shows which.
    cancel: () => void request(address(`${path}/cancel`), {}).catch(() => null),
    fileAddress: (file, way = "open") =>
      address(`${path}/${job?.id}/${file.number}/${encodeURIComponent(file.name)}`, {
        download: way === "download" ? 1 : null,
      }),
  };
}

/** The server holds each answer for a moment, so this needs no pause of its own. */
async function follow<Result>(
  url: string,
  show: (job: Job<Result> | null) => void,
  stop: AbortSignal,
): Promise<void> {
  while (!stop.aborted) {
    try {
      const job = await request<Job<Result> | null>(url, undefined, stop);
      show(job);
      if (job?.state !== "running") return;
    } catch (error) {
      if (error instanceof Refusal) return show(null);
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}
