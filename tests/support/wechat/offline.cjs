/** Preloaded into miniprogram-ci and the processes that it starts, so that none of them contacts Tencent. */

const dgram = require('node:dgram');
const dns = require('node:dns');
const { appendFileSync } = require('node:fs');
const net = require('node:net');

/** The attempt is logged as well as refused, because miniprogram-ci catches errors and carries on. */
function refuse(owner, name) {
  owner[name] = () => {
    appendFileSync(process.env.GSPC_NETWORK_LOG, `${name}\n`);
    throw new Error(`${name} is refused: this check runs offline`);
  };
}

refuse(net.Socket.prototype, 'connect');
refuse(dgram.Socket.prototype, 'send');
refuse(dns, 'lookup');
refuse(dns.promises, 'lookup');

// It would ask the server for a newer list of the extensions that upload.
const extensions = require('miniprogram-ci/dist/utils/white_ext_list');
extensions.getWhiteExtList = async () => ({
  GameWhiteList: new Set(extensions.GameWhiteList),
  MiniProgramWhiteList: new Set(extensions.MiniProgramWhiteList),
});
