import { join } from "node:path";
import { writeFileSync } from "node:fs";
import { run, shipped, shippedPath, tool } from "./tools";

// Each function sets a proxy up in `folder`, from the shipped files with only addresses, ports and certificates
// changed, and returns its command and the certificate to trust. With `subPath`, it joins a site that has other pages.

/** No public authority issues certificates for this name, so Caddy would never ask one. */
export const DOMAIN = "arcade.localhost";

/** Fails on a pattern that matches nothing, since the proxy would then use a real port or path. */
function adapted(text, replacements) {
  return replacements.reduce((result, [pattern, replacement]) => {
    if (result.search(pattern) < 0) throw new Error(`The shipped file no longer has ${pattern}`);
    return result.replace(pattern, replacement);
  }, text);
}

export function nginx({ folder, address, httpPort, httpsPort, upstream, subPath }) {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem";
  const names = ["-subj", `/CN=${DOMAIN}`, "-addext", `subjectAltName=DNS:${DOMAIN}`];
  run(tool("openssl"), [...request.split(" "), ...names], { cwd: folder });

  const site = subPath
    ? `server {
        listen ${address}:${httpsPort} ssl http2;
        ssl_certificate fullchain.pem;
        ssl_certificate_key privkey.pem;
        location / { return 418; }
        location ~ \\.js$ { return 418; }
        ${adapted(shipped("nginx/sub-path.conf"), [[/127\.0\.0\.1:8080/, upstream]])}
      }`
    : adapted(shipped("nginx/blockshift.conf"), [
        [/127\.0\.0\.1:8080/, upstream],
        [/listen \[::\].*/g, ""],
        [/listen 80/, `listen ${address}:${httpPort}`],
        [/listen 443/, `listen ${address}:${httpsPort}`],
        [/\/etc\/letsencrypt\/live\/arcade\.example\.com\//g, ""],
        [/arcade\.example\.com/g, DOMAIN],
      ]);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${spools.join(" ")} ${site} }`,
  );
  return {
    command: [tool("nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"],
    certificate: join(folder, "fullchain.pem"),
  };
}

export function caddy({ folder, address, httpPort, httpsPort, upstream, subPath }) {
  const options = ["admin off", "local_certs", "skip_install_trust", `default_bind ${address}`];
  const site = subPath
    ? [`${DOMAIN} {`, `import "${shippedPath("caddy/sub-path.caddy")}"`, "respond 418", "}"]
    : [`import "${shippedPath("caddy/Caddyfile")}"`];
  const lines = ["{", ...options, `http_port ${httpPort}`, `https_port ${httpsPort}`, "}", ...site];
  writeFileSync(join(folder, "Caddyfile"), lines.join("\n"));
  return {
    command: [tool("caddy"), "run", "--config", join(folder, "Caddyfile")],
    env: { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, BLOCKSHIFT_DOMAIN: DOMAIN, BLOCKSHIFT_UPSTREAM: upstream },
    certificate: join(folder, "caddy/pki/authorities/local/root.crt"),
  };
}
