"""A stand-in for a device's speech, with voices named as each system names them."""

import json


def _voice(name, lang, uri=None, *, local=True, default=False):
    uri = uri or name
    return {"name": name, "lang": lang, "voiceURI": uri, "localService": local, "default": default}


def _apple(name, lang, family):
    """Safari marks every voice as the default."""
    return _voice(name, lang, f"com.apple.{family}.{lang}.{name}", default=True)


IOS = [
    _voice("Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles", default=True),
    _voice("Albert", "en-US", "com.apple.speech.synthesis.voice.Albert", default=True),
    _apple("Eddy", "fr-CA", "eloquence"),
    _apple("Amélie", "fr-CA", "voice.compact"),
    _apple("Grandma", "fr-FR", "eloquence"),
    _apple("Jacques", "fr-FR", "eloquence"),
    _apple("Thomas", "fr-FR", "voice.super-compact"),
    _apple("Thomas", "fr-FR", "voice.compact"),
    _apple("Karen", "en-AU", "voice.compact"),
    _apple("Daniel", "en-GB", "voice.compact"),
    _apple("Samantha", "en-US", "voice.compact"),
]
IOS_WITH_A_DOWNLOAD = [*IOS, _apple("Audrey", "fr-FR", "voice.enhanced")]
MAC_CHROME = [
    _voice("Amélie", "fr-CA"),
    _voice("Eddy (français (France))", "fr-FR"),
    _voice("Jacques", "fr-FR"),
    _voice("Thomas", "fr-FR"),
    _voice("Google français", "fr-FR", local=False),
]
ANDROID = [
    _voice("anglais États-Unis", "en_US", default=True),
    _voice("anglais Royaume-Uni", "en_GB"),
    _voice("français Canada", "fr_CA"),
    _voice("français France", "fr_FR"),
    _voice("serbe Serbie", "sr_RS_#Cyrl"),
]
ANDROID_FIREFOX = [
    _voice("français (CAN,DEFAULT)", "fra-CAN-default"),
    _voice("français (FRA,DEFAULT)", "fra-FRA-default"),
]
WINDOWS = [
    _voice("Microsoft David - English (United States)", "en-US", default=True),
    _voice("Microsoft Caroline - French (Canada)", "fr-CA"),
    _voice("Microsoft Hortense - French (France)", "fr-FR"),
    _voice("Microsoft Paul - French (France)", "fr-FR"),
    _voice("Microsoft Guillaume - French (Switzerland)", "fr-CH"),
    _voice("Microsoft Denise Online (Natural) - French (France)", "fr-FR", local=False),
]
ONLY_ROBOTS = [_voice("French (France)", "fr", "urn:moz-tts:speechd:espeak-ng-fr")]
NO_LOCAL_FRENCH = [WINDOWS[0], WINDOWS[-1]]

# As on iOS, it drops every utterance until one is made while a tap is being handled. Each one then
# lasts until the next task, and is `heard` unless it was cancelled first, or silent.
_ENGINE = """([voices, loaded]) => {
  let allowed = false;
  let queue = [];
  const engine = Object.assign(new EventTarget(), {
    getVoices: () => (loaded ? voices : []),
    cancel: () => { queue = []; },
    speak(utterance) {
      allowed ||= ["touchend", "click", "keydown"].includes(window.event?.type);
      if (!allowed) return;
      queue.push(utterance);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        if (!queue.includes(utterance)) return;
        queue = queue.filter((other) => other !== utterance);
        const { text, voice, lang, volume } = utterance;
        if (volume !== 0) heard.push({ text, lang, voice: voice?.name });
        utterance.onstart?.();
        utterance.onend?.();
      };
      port2.postMessage(null);
    },
  });
  Object.defineProperties(engine, {
    speaking: { get: () => queue.length > 0 },
    pending: { get: () => queue.length > 1 },
  });
  Object.defineProperty(window, "speechSynthesis", { value: engine });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  window.heard = [];
  window.loadVoices = () => {
    loaded = true;
    engine.dispatchEvent(new Event("voiceschanged"));
  };
}"""


def install(device, voices, *, loaded=True):
    """Voices that are not `loaded` come when the page calls `loadVoices()`."""
    device.context.add_init_script(f"({_ENGINE})({json.dumps([voices, loaded])})")


def heard(device, field="text"):
    return [utterance[field] for utterance in device.page.evaluate("heard")]
