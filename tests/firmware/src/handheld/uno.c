/* Runs a program on a simulated Arduino Uno, with its serial port on standard input and output.
 * It reads one byte after each prompt. When the input ends, it prints the deepest stack. */
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <string.h>

enum { PAINT = 0xa5, RAM_START = 0x100 };

static int is_prompted;

static void print(avr_irq_t *irq, uint32_t byte, void *unused) {
    static uint32_t previous;
    putchar((int)byte);
    is_prompted = previous == '>' && byte == ' ';
    previous = byte;
}

int main(int count, char **arguments) {
    static elf_firmware_t program;
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    if (count != 2 || !avr || elf_read_firmware(arguments[1], &program) != 0) return 1;
    avr_init(avr);
    avr_load_firmware(avr, &program);
    avr->frequency = 16000000;
    memset(avr->data + RAM_START, PAINT, avr->ramend + 1 - RAM_START);

    uint32_t no_echo_and_no_sleep = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_echo_and_no_sleep);
    avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(uart + UART_IRQ_OUTPUT, print, NULL);

    for (;;) {
        while (!is_prompted) {
            int state = avr_run(avr);
            if (state == cpu_Done || state == cpu_Crashed) return 1;
        }
        is_prompted = 0;
        fflush(stdout);
        int button = getchar();
        if (button == EOF) break;
        avr_raise_irq(uart + UART_IRQ_INPUT, (uint32_t)button);
    }
    unsigned deepest = RAM_START + program.datasize + program.bsssize;
    while (avr->data[deepest] == PAINT) deepest++;
    printf("%u\n", avr->ramend + 1 - deepest);
    return 0;
}
