export async function request(token: string, method: string, path: string, body?: object) {
  const response = await fetch(`${Cypress.config('baseUrl')}/api/v1${path}`, {
    method,
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Judges a deck over HTTP: rightly, for `sampleItems` and every check, unless `instead` gives a choice. */
export async function judgeAll(token: string, instead: { ms?: number; choice?: string } = {}) {
  await request(token, 'POST', '/expert/consent', {});
  for (const { id, answer } of (await request(token, 'GET', '/expert/trials')).trials) {
    const choice = /\dx|by AI/.test(answer) ? 'ai' : 'human';
    const judgment = { revision: 1, choice, ms: 9000, reason: 'By its tone', ...instead };
    await request(token, 'PUT', `/expert/trials/${id}/judgment`, judgment);
  }
}
