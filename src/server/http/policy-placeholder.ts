/** The build adds this to the page's revision in `sw.js`, and the server replaces it with a hash of its policy. */
export const POLICY_PLACEHOLDER = 'CONTENT_SECURITY_POLICY';
