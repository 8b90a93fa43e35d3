import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const LOOPBACK_NAMES = "DNS:localhost,IP:127.0.0.1";

/** Writes a self-signed certificate for those subject alternative names to `folder`, as `certificate.pem`. */
export function makeIdentity(folder: string, names: string): { key: Buffer; cert: Buffer } {
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=blockshift.test";
  const rest = ["-addext", `subjectAltName=${names}`, "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(certificate) };
}
