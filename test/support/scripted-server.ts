import { json } from 'node:stream/consumers';
import { serve } from '@/demo/server';
import { startServer } from './extension';

/** The right reply to each question about the demo's resume. */
export const RIGHT = {
  contact: { name: 'Marisol Tenbrook', email: 'marisol.tenbrook@example.org', phone: '+1 503 555 0142' },
  skills: { skills: ['Route planning', 'SQL', 'MS Excel', 'Python 3', 'Negotiation'] },
  work: {
    work: [
      {
        title: 'Logistics Manager',
        company: 'Quillfeather Foods',
        location: null,
        start: 'March 2021',
        end: 'Present',
        from: 11,
        to: 12,
      },
      {
        title: 'Supply Chain Analyst',
        company: 'Brackenridge Supply',
        location: null,
        start: 'June 2017',
        end: 'February 2021',
        from: 16,
        to: 16,
      },
    ],
  },
  education: {
    education: [
      {
        degree: 'Bachelor of Science',
        subject: 'Economics',
        institution: 'Alder Ridge University',
        grade: null,
        start: '2013',
        end: '2017',
      },
    ],
  },
  rest: { department: 'sales', misplaced: [] },
};

/** A prompt ends with the shape of the reply that it wants. */
function topicOf(prompt) {
  const shape = prompt.slice(prompt.lastIndexOf('JSON: '));
  if (shape.includes('experience')) return 'all';
  const key = /"(\w+)"/.exec(shape)[1];
  return { name: 'contact', department: 'rest', exists: 'ruling' }[key] ?? key;
}

/** A reply in the OpenAI streaming format. With `finish: null` it ends without saying why. */
export function streamed(text, { finish = 'stop', promptTokens = 0 } = {}) {
  return (response) => {
    const send = (delta, reason = null) =>
      response.write(
        `data: ${JSON.stringify({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`,
      );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    send({ role: 'assistant', content: null });
    for (const content of text.match(/[^]{1,16}/gu) ?? []) send({ content });
    if (finish) send({}, finish);
    if (promptTokens)
      response.write(`data: ${JSON.stringify({ choices: [], usage: { prompt_tokens: promptTokens } })}\n\n`);
    response.end(finish ? 'data: [DONE]\n\n' : '');
  };
}

export function answered(status, body, headers = {}) {
  return (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export const refused = (status, message, headers) => answered(status, { error: { code: status, message } }, headers);

/**
 * A stand-in for a gateway. `script({ model, topic, prompt })` returns the JSON to reply with, a function that writes
 * the HTTP response itself, or nothing for the right reply. `models` are the entries of its list of models, if it has one.
 */
export async function startGateway(script?, models?) {
  const requests = [];
  const url = await startServer(async (request, response) => {
    if (models && request.url === '/v1/models') return answered(200, { object: 'list', data: models })(response);
    if (request.method !== 'POST' || request.url !== '/v1/chat/completions') return refused(404, 'Not found')(response);
    const body = await json(request);
    const asked = {
      model: body.model,
      topic: topicOf(body.messages[0].content),
      prompt: body.messages[0].content,
      body,
      headers: request.headers,
    };
    requests.push(asked);
    const reply = (await script?.(asked)) ?? RIGHT[asked.topic];
    (typeof reply === 'function' ? reply : streamed(JSON.stringify(reply)))(response);
  });
  return { url: `${url}/v1`, requests };
}

/** A stand-in for Gemini, scripted in the same way. */
export async function startGemini(script) {
  const requests = [];
  const url = await startServer(async (request, response) => {
    const body = await json(request);
    const asked = { path: request.url, prompt: body.contents[0].parts[0].text, body, headers: request.headers };
    requests.push(asked);
    const reply = await script(asked);
    const candidates = [{ content: { role: 'model', parts: [{ text: JSON.stringify(reply) }] }, finishReason: 'STOP' }];
    (typeof reply === 'function' ? reply : answered(200, { candidates }))(response);
  });
  return { url, requests };
}

/** The address of a gateway that has stopped. */
export async function stoppedGateway() {
  const { url, close } = await serve(() => {});
  close();
  return `${url}/v1`;
}
