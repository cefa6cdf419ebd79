import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** N, r and p: 32 MiB for each hash. They are stored with it, so that they can be raised. */
const COST = [2 ** 15, 8, 3];

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    // Keyboards differ in how they encode the same letters.
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', salt, (await derive(password, salt, COST)).toString('hex'), ...COST].join(':');
}

/** Takes as long without a hash, so that the time does not tell which names have an account. */
export async function matchesHash(password: string, hash: string | undefined): Promise<boolean> {
  const [, salt = '', key = '', ...cost] = hash?.split(':') ?? [];
  const derived = await derive(password, salt, key ? cost.map(Number) : COST);
  return key !== '' && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
