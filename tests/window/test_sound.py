import array
import subprocess

from driver import Journey


class Sound(Journey):
    """The sound server is one of the test's own, with a sink that can be listened to."""

    def setUp(self):
        super().setUp()
        modules = ["--load=module-native-protocol-unix auth-anonymous=1", "--load=module-null-sink norewinds=1"]
        server = subprocess.Popen(["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *modules],
                                  env=self.desktop.env, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)

    def loudest(self, during=lambda: None):
        """Over two seconds, from 0 to 1."""
        command = ["parec", "--device=null.monitor", "--format=float32le", "--channels=1", "--rate=8000",
                   "--latency-msec=50"]
        with subprocess.Popen(command, env=self.desktop.env, stdout=subprocess.PIPE) as recorder:
            recorder.stdout.read(400)
            during()
            samples = array.array("f", recorder.stdout.read(2 * 8000 * 4))
            recorder.terminate()
        return max(map(abs, samples), default=0)

    def test_the_music_has_its_own_volume_and_a_bite_is_heard_without_it(self):
        window = self.desktop.open("play", "first-bite", size=(800, 600))
        window.until(lambda: self.loudest() > 0.02, "the music")
        window.keys("ctrl+comma")
        for _ in range(5):
            window.click("Quieter: Music")
        window.keys("Escape")
        window.until(lambda: self.loudest() == 0, "silence")
        self.assertGreater(self.loudest(lambda: window.keys("Right", "Right")), 0.05)
