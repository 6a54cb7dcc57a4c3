"""Plays one script on any of the three playable targets, each from its emitted files."""

from concurrent.futures import ThreadPoolExecutor

from support.stand_ins import play_manually
from support.wechat import IPHONE

HOSTS = ("cocos", "wechat", "phone")


def play(host, build_dir, script):
    """Gives `snapshots`, `storage`, `sounds`, `vibrations` and `warnings`. The phone's sounds can vary in order.

    What the script leaves unsaid is that of an iPhone with a notch.
    For a game with a start screen, `entry` names the page that a minigame goes on to, in no time and without a sound.
    """
    script = IPHONE | script
    if host != "phone" and "entry" in script:
        script["steps"] = [{"open": script["entry"]}, *script["steps"]]
    return play_manually(host, build_dir / host, **script)


def play_everywhere(build_dir, script, pictures=None):
    """The results by host. With a folder for `pictures`, a snapshot marked `png` is saved there as HOST-NAME.png."""

    def on(host):
        def placed(step):
            return step | {"png": str(pictures / f"{host}-{step['snapshot']}.png")} if step.get("png") else step

        return play(host, build_dir, script | {"steps": list(map(placed, script["steps"]))})

    with ThreadPoolExecutor() as pool:
        return dict(zip(HOSTS, pool.map(on, HOSTS), strict=True))
