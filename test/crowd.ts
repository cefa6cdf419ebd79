import { expertAt } from './expert.ts';

/** Someone at an open link, who can look at it and join by it. */
export function visitorAt(link: string) {
  const [page, token] = link.split('#join=') as [string, string];

  async function request(method: string, body?: object) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(new URL('api/v1/join', page), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  return {
    request,
    async join(participant?: string, secret = `session of ${participant}`) {
      const { status, body } = await request('POST', { participant, secret });
      if (status !== 200) throw new Error(`Joining gave ${status} ${body.error.code}: ${body.error.message}`);
      const expert = expertAt({ id: '', link: `${page}#${body.token}` });
      return { ...expert, id: (await expert.status()).id as string };
    },
  };
}
