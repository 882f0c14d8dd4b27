import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { EngineClient, GRACE_MILLISECONDS } from "../../src/engine/client";

let workers, client;

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  client = new EngineClient(() => {
    const worker = { postMessage: vi.fn(), terminate: vi.fn(), say: (data) => worker.onmessage({ data }) };
    workers.push(worker);
    return worker;
  });
});
afterEach(() => vi.useRealTimers());

async function cancelFirstOfTwo() {
  const controller = new AbortController();
  const [first, second] = [client.run("catalogue", 1, controller.signal), client.run("catalogue", 2)];
  workers[0].say({ kind: "ready" });
  controller.abort();
  await expect(first).rejects.toThrow("Cancelled");
  return { second };
}

test("cancelling long work replaces the worker, and the next job runs on the new one", async () => {
  const { second } = await cancelFirstOfTwo();
  vi.advanceTimersByTime(GRACE_MILLISECONDS);
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].say({ kind: "ready" });
  expect(workers[1].postMessage.mock.calls).toEqual([[{ name: "catalogue", input: 2 }]]);
  workers[1].say({ kind: "done", output: "two" });
  expect(await second).toBe("two");
});

test("a cancelled job that ends in time spares the worker, and its answer goes to no other job", async () => {
  const { second } = await cancelFirstOfTwo();
  workers[0].say({ kind: "done", output: "one" });
  vi.advanceTimersByTime(GRACE_MILLISECONDS);
  workers[0].say({ kind: "done", output: "two" });
  expect([await second, workers.length]).toEqual(["two", 1]);
});

test("a crash fails its own job and replaces the worker", async () => {
  const job = client.run("catalogue", 1);
  workers[0].say({ kind: "ready" });
  workers[0].say({ kind: "crashed", message: "unreachable" });
  await expect(job).rejects.toThrow("unreachable");
  expect(workers).toHaveLength(2);
});

test("a failure to load fails the waiting jobs, and the next job tries again", async () => {
  const job = client.run("catalogue", 1);
  workers[0].say({ kind: "unavailable", message: "no network" });
  await expect(job).rejects.toThrow("could not be loaded");
  expect([client.failure.value, workers.length]).toEqual(["no network", 1]);

  client.run("catalogue", 2);
  workers[1].say({ kind: "ready" });
  expect(client.failure.value).toBeUndefined();
});
