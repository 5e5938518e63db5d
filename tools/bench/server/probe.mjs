// Loaded into a server under measurement, and answers the benchmark's questions about it.
import { subscribe } from "node:diagnostics_channel";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const sockets = new Set();
  let bytesOfClosed = 0;
  subscribe("net.server.socket", ({ socket }) => {
    sockets.add(socket);
    socket.once("close", () => {
      sockets.delete(socket);
      bytesOfClosed += socket.bytesWritten;
    });
  });

  process.on("message", ({ collect }) => {
    if (collect) globalThis.gc();
    const { user, system } = process.cpuUsage();
    let bytes = bytesOfClosed;
    for (const socket of sockets) bytes += socket.bytesWritten;
    const peakRss = process.resourceUsage().maxRSS * 1024;
    process.send({ cpu: user + system, bytes, peakRss, heap: process.memoryUsage().heapUsed });
  });
  process.on("disconnect", () => process.exit());
  process.channel.unref();
}
