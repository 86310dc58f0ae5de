// Lets a test expect a refusal by its sentence, which checks its code, its facts and its wording at once.
import { Refused } from '../../data/refusal';
import { english } from '../english';

Object.defineProperty(Refused.prototype, 'message', {
  get(this: Refused) {
    return english.say(this.refusal.message);
  },
});
