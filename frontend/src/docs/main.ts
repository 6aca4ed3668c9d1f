import SwaggerUI from 'swagger-ui-dist/swagger-ui-es-bundle.js';
import { links } from '$lib/links';
import { keepLabelled } from './labels';
import { parlourLayout } from './layout';
import { followTheme } from './theme';
import { followToken, keepToken, withoutCookie, type Authorizer } from './token';

const reference = document.getElementById('reference')!;

followTheme();
keepLabelled(reference);

const ui = SwaggerUI({
  url: links.openapi(),
  domNode: reference,
  plugins: [parlourLayout],
  layout: 'ParlourLayout',
  // Its default would send this server's address to swagger.io.
  validatorUrl: null,
  deepLinking: true,
  // Open, the list of every schema is drawn again at each keystroke in a request.
  defaultModelsExpandDepth: 0,
  requestInterceptor: withoutCookie,
  responseInterceptor(answer) {
    followToken(ui, answer);
    return answer;
  },
  onComplete: () => keepToken(ui),
}) as unknown as Authorizer;
