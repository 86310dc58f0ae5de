export const CALL_CHANNEL = 'call';
export const PUSH_CHANNEL = 'push';
