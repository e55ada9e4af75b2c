import { defineComponent, h, onBeforeUnmount, onMounted, ref } from 'vue'

/** `<Live name="x" />` shows `live/x.tsx`, which is fetched and run only in the browser. */
export const Live = defineComponent({
  props: { name: { type: String, required: true } },
  setup({ name }) {
    const element = ref<Element>()
    let unmount: (() => void) | undefined
    onMounted(async () => {
      const { mount } = await import('../../live/mount.js')
      if (element.value) unmount = mount(name, element.value)
    })
    onBeforeUnmount(() => unmount?.())
    return () => h('div', { ref: element, class: ['live', 'vp-raw', `live-${name}`] })
  },
})
