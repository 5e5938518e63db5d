import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { openStore, StoreUnavailable } from "..";
import { scratchFolder } from "../testing/samples";
import { sharedPostgres } from "../testing/shared-postgres";

const postgres = sharedPostgres();

/** The one line with which a URL is refused, or "opened". */
async function outcomeOf(databaseUrl) {
  try {
    await (await openStore({ databaseUrl })).close();
    return "opened";
  } catch (error) {
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).not.toMatch(/is running/);
    return error.message;
  }
}

/** Restarts the server with a new certificate for `host`. Gives a URL, and the file to trust. */
async function serveTls({ host = "localhost", days = 2, selfSigned = true } = {}) {
  const folder = scratchFolder();
  const openssl = (line) =>
    execFileSync("openssl", line.split(" "), { cwd: folder, stdio: "pipe" });
  const newKey = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";
  writeFileSync(join(folder, "names"), `subjectAltName=DNS:${host}`);
  openssl(`req -x509 ${newKey} -keyout ca.key -out ca.crt -subj /CN=authority`);
  openssl(`req ${newKey} -keyout server.key -out server.csr -subj /CN=${host}`);
  const signer = selfSigned ? "-signkey server.key" : "-CA ca.crt -CAkey ca.key -set_serial 1";
  openssl(`x509 -req -in server.csr ${signer} -days ${days} -extfile names -out server.crt`);

  for (const name of ["server.key", "server.crt"]) {
    postgres().writeFile(name, readFileSync(join(folder, name), "utf8"));
  }
  postgres().writeFile("postgresql.auto.conf", "ssl = on\n");
  await postgres().restart();
  const url = (await postgres().freshDatabase()).replace("127.0.0.1", "localhost");
  return { url, trusted: `sslrootcert=${join(folder, selfSigned ? "server.crt" : "ca.crt")}` };
}

describe.runIf(postgres)("a failure of TLS is named, with a remedy that works", () => {
  it("when the server has none", async () => {
    postgres().writeFile("postgresql.auto.conf", "ssl = off\n");
    await postgres().restart();
    const url = await postgres().freshDatabase();
    expect(await outcomeOf(`${url}?sslmode=require`)).toMatch(/Turn on `ssl`.*sslmode=disable/);
    expect(await outcomeOf(`${url}?sslmode=disable`)).toBe("opened");
  });

  it.each([true, false])(
    "when the certificate is not trusted (self-signed: %s)",
    async (selfSigned) => {
      const warn = vi.spyOn(process, "emitWarning");
      const { url, trusted } = await serveTls({ selfSigned });
      for (const mode of ["prefer", "require", "verify-full"]) {
        expect(await outcomeOf(`${url}?sslmode=${mode}`)).toMatch(
          /certificate is not trusted.*sslrootcert=FILE.*sslmode=no-verify/,
        );
      }
      expect(await outcomeOf(`${url}?sslmode=require&${trusted}`)).toBe("opened");
      expect(await outcomeOf(`${url}?sslmode=no-verify`)).toBe("opened");
      expect(await outcomeOf(`${url}?sslmode=require&uselibpqcompat=true`)).toBe("opened");
      expect(warn).not.toHaveBeenCalled();
    },
  );

  it("when the certificate is another host's", async () => {
    const { url, trusted } = await serveTls({ host: "db.example" });
    expect(await outcomeOf(`${url}?${trusted}`)).toMatch(/db\.example.*is for another host/);
  });

  it("when the certificate has expired", async () => {
    const { url, trusted } = await serveTls({ days: 0, selfSigned: false });
    await expect
      .poll(() => outcomeOf(`${url}?${trusted}`), { timeout: 30_000 })
      .toMatch(/expired.*Renew/);
  });

  it("when a file that the URL names is missing", async () => {
    const url = await postgres().freshDatabase();
    const missing = join(scratchFolder(), "missing.crt");
    expect(await outcomeOf(`${url}?sslrootcert=${missing}`)).toMatch(/missing\.crt.*sslrootcert/);
  });

  it("when the server demands it", async () => {
    const { url, trusted } = await serveTls();
    const rules = ["host postgres all 127.0.0.1/32 trust", "hostssl all all 127.0.0.1/32 trust"];
    postgres().writeFile("pg_hba.conf", rules.join("\n"));
    await postgres().restart();
    try {
      expect(await outcomeOf(url)).toMatch(/no encryption.*sslmode=verify-full/);
      expect(await outcomeOf(`${url}?sslmode=verify-full&${trusted}`)).toBe("opened");
    } finally {
      postgres().writeFile("pg_hba.conf", "host all all 127.0.0.1/32 trust");
      await postgres().restart();
    }
  });
});
