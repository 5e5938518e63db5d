import { afterEach, expect, it, vi } from "vitest";
import { exposeJob, runJob } from "./worker";

afterEach(() => vi.unstubAllGlobals());

/** One end of a real channel, whose other end stands for the worker's global scope. */
function workerDoing(work) {
  const { port1, port2 } = new MessageChannel();
  vi.stubGlobal("addEventListener", port2.addEventListener.bind(port2));
  vi.stubGlobal("postMessage", port2.postMessage.bind(port2));
  if (work) exposeJob(work);
  return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
}

const { signal } = new AbortController();

it("reports each whole percent once, gives the result and ends the worker", async () => {
  const reports = [];
  const worker = workerDoing(async (input, onProgress) => {
    for (const done of [0.001, 0.25, 0.251, 0.5]) onProgress(done);
    await vi.waitFor(() => expect(reports).toContain(0.5));
    return input * 2;
  });
  expect(await runJob(worker, 21, { signal, onProgress: (done) => reports.push(done) })).toBe(42);
  expect(reports).toEqual([0, 0.25, 0.5]);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

it("rejects with what the work throws", async () => {
  const worker = workerDoing(() => {
    throw new Error("No such game");
  });
  await expect(runJob(worker, null, { signal })).rejects.toThrow("No such game");
  expect(worker.terminate).toHaveBeenCalledOnce();
});

it.each([
  ["cancelled", (_, job) => job.abort()],
  ["failed", (worker) => worker.onerror()],
])("stops waiting for a silent worker (%s)", async (word, interrupt) => {
  const worker = workerDoing(undefined);
  const job = new AbortController();
  const result = runJob(worker, null, job);
  interrupt(worker, job);
  await expect(result).rejects.toThrow(word);
  expect(worker.terminate).toHaveBeenCalledOnce();
});
