/** WebAuthn's calls take and give bytes, where the server takes and gives JSON. */

import { ApiError, server } from '../../lib/api';
import { fromBase64Url, toBase64Url } from '../../lib/base64';
import { asPlayer, type Guest } from '../../lib/guest';

/** A passkey belongs to a site's name, so a bare address can have none. */
export const canUsePasskeys =
  'PublicKeyCredential' in window && !/^[\d.]+$|^\[/.test(location.hostname);

type WithId = { id: string };
type Known = WithId & { type: 'public-key' };
type Options<T> = T & { challenge: string; user: WithId; excludeCredentials: Known[] };

const withBytes = <T extends WithId>(credential: T) => ({
  ...credential,
  id: fromBase64Url(credential.id),
});

async function answerOf(asking: Promise<Credential | null>, fields: string[]) {
  const made = (await asking.catch((error) => {
    throw new ApiError(error.name === 'InvalidStateError' ? 'passkey-known' : 'passkey-not-given');
  })) as PublicKeyCredential;
  const signed = made.response as unknown as Record<string, ArrayBuffer>;
  const response = Object.fromEntries(
    ['clientDataJSON', ...fields].map((name) => [name, toBase64Url(signed[name])]),
  );
  return { credential: { id: made.id, rawId: made.id, type: made.type, response } };
}

export async function addPasskey(): Promise<void> {
  type Asked = Options<PublicKeyCredentialCreationOptions>;
  const options = (await asPlayer.post('/api/me/passkeys/options')).options as unknown as Asked;
  const publicKey = {
    ...options,
    challenge: fromBase64Url(options.challenge),
    user: withBytes(options.user),
    excludeCredentials: (options.excludeCredentials as Known[]).map(withBytes),
  } as PublicKeyCredentialCreationOptions;
  const answer = await answerOf(navigator.credentials.create({ publicKey }), ['attestationObject']);
  await asPlayer.post('/api/me/passkeys', { body: answer });
}

export async function guestByPasskey(): Promise<Guest> {
  type Asked = Options<PublicKeyCredentialRequestOptions>;
  const options = (await server.post('/api/guests/passkey/options')).options as unknown as Asked;
  const publicKey = { ...options, challenge: fromBase64Url(options.challenge) };
  const asking = navigator.credentials.get({ publicKey });
  return server.post('/api/guests/passkey', {
    body: await answerOf(asking, ['authenticatorData', 'signature']),
  });
}
