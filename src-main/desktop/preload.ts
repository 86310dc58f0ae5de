import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CALL_CHANNEL, PUSH_CHANNEL } from '@shared/ipc/channels';
import type { Bridge, Push } from '@shared/ipc/contract';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen: (listener) => void ipcRenderer.on(PUSH_CHANNEL, (_event, push: Push) => listener(push)),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('arcanum', bridge);
