// The usual classroom partition. Reads words, and prints the number of families and the median seconds.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> words;
    for (std::string word; std::cin >> word;) words.push_back(word);
    std::vector<double> times;
    std::size_t count = 0;
    for (int run = 0; run < 51; run++) {
        auto start = std::chrono::steady_clock::now();
        std::map<std::string, std::vector<std::string>> families;
        for (const auto& word : words) {
            std::string mask = word;
            for (char& letter : mask) letter = letter == 'e' ? 'e' : '_';
            families[mask].push_back(word);
        }
        count = families.size();
        times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    std::cout << count << ' ' << times[times.size() / 2] << '\n';
}
