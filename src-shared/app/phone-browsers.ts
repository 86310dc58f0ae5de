/** The oldest that the phone page runs in. The build holds the page to these, and `phone/public/check.js` turns older ones away. */
export const PHONE_BROWSERS = { Safari: '16.4', Chrome: '125', Firefox: '128' };
