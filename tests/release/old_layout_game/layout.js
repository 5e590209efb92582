import { arrange, face, icon, rug, stack } from "../../web/table/kit.js";

export default {
  draw(scene) {
    const plan = arrange(scene);
    for (const seat of scene.seats) face(scene, seat, plan.seats[seat]);
    stack(scene, "door", rug(scene, plan.middle), {
      name: scene.text("door"),
      control: { id: "knock", action: "knock" },
    });
  },
  prompt: (scene) => (scene.awaits(scene.me) ? { text: scene.text("door") } : null),
  beats: {
    knock: () => ({ show: [icon("star")], mood: "win", hold: 600 }),
  },
};
